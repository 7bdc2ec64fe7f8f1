"""Pretrained language models: getting them, and running them. Only this package needs the extra `meaning`."""
