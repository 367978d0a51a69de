"""The live editor and the HTTP API. Needs the extra `web`."""
