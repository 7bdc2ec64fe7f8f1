"""Names and cites the judgments of common-law courts outside the UK and the US, such as "[2019] IESC 12"."""
