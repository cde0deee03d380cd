# Asks a running server for a gene's predicted partners. It needs the package curl.
# Usage: TRIHOP_URL='the address that trihop serve printed' Rscript server.R GENE
address <- strsplit(Sys.getenv("TRIHOP_URL"), "/?token=", fixed = TRUE)[[1]]

trihop <- function(command, ...) {
  options <- vapply(list(...), function(value) curl::curl_escape(as.character(value)), "")
  query <- paste(chartr("_", "-", names(options)), options, sep = "=", collapse = "&")
  handle <- curl::handle_setheaders(curl::new_handle(noproxy = "*"), Authorization = paste("Bearer", address[2]))
  # This fails if the answer is cut off.
  answer <- curl::curl_fetch_memory(paste0(address[1], "/v1/", command, "?", query), handle)
  for (text in curl::parse_headers_list(answer$headers)[["trihop-warnings"]]) warning(text, call. = FALSE)
  if (answer$status_code != 200) stop(rawToChar(answer$content), call. = FALSE)
  read.delim(text = rawToChar(answer$content), na.strings = "", colClasses = c(source = "character", target = "character"))
}

print(trihop("predict", proteins = commandArgs(trailingOnly = TRUE)[1], per_protein = 3), digits = 8)
