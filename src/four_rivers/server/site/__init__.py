"""The FastAPI application: its middleware, health check and static files."""
