# Sends a network to trihop and reads the predictions back, as Arrow files. trihop must be on the PATH.
library(arrow)

network <- tempfile(fileext = ".arrow")
answer <- tempfile(fileext = ".arrow")
write_feather(data.frame(source = c("A", "B", "C", "D"), target = c("B", "C", "D", "E")), network)
stopifnot(system2("trihop", shQuote(c("predict", network, "-o", answer))) == 0)
print(read_feather(answer))
