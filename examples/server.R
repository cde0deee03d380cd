# Asks a running server for a gene's predicted partners. It needs no packages.
# Usage: TRIHOP_URL='the address that trihop serve printed' Rscript server.R GENE
address <- strsplit(Sys.getenv("TRIHOP_URL"), "/?token=", fixed = TRUE)[[1]]
Sys.setenv(no_proxy = "127.0.0.1")

trihop <- function(command, ...) {
  options <- vapply(list(...), function(value) URLencode(as.character(value), reserved = TRUE), "")
  query <- paste(chartr("_", "-", names(options)), options, sep = "=", collapse = "&")
  request <- paste0(address[1], "/v1/", command, "?", query)
  token <- c(Authorization = paste("Bearer", address[2]))
  # Unlike a connection, download.file fails if the answer is cut off.
  answer <- tempfile()
  download.file(request, answer, quiet = TRUE, headers = token)
  read.delim(answer, na.strings = "")
}

print(trihop("predict", proteins = commandArgs(trailingOnly = TRUE)[1], per_protein = 3), digits = 8)
