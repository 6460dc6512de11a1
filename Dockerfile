FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/four-rivers
# uv, unlike pip, keeps to the versions that pyproject.toml pins. This builds the page too.
RUN uv sync --no-dev --no-editable --extra postgres --compile-bytecode --link-mode copy

FROM python:3.13-slim
RUN useradd --uid 10001 rivers && install --directory --owner rivers /data
COPY --from=build /opt/four-rivers /opt/four-rivers
ENV PATH=/opt/four-rivers/bin:$PATH FOUR_RIVERS_DATABASE=/data/server.sqlite3
USER 10001
VOLUME /data
EXPOSE 4145
# Docker may give a container a proxy for the web, which must not be asked for loopback.
HEALTHCHECK --start-period=60s --timeout=10s CMD no_proxy=127.0.0.1 python -c \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:4145/healthz')"
ENTRYPOINT ["four-rivers", "serve", "--host", "0.0.0.0"]
