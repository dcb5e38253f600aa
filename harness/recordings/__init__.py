"""The one type of a model call, and the file formats that are read into it."""
