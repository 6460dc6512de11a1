"""Running the application under Uvicorn: sockets, worker processes and time-outs."""
