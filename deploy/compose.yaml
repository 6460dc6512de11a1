# The game on PostgreSQL, behind a proxy that gets its own certificate. See docs/hosting.md.
name: four-rivers

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it in deploy/.env to the name that players will use}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [game]

  game:
    build: ..
    restart: unless-stopped
    init: true
    # It has no published port, so only the proxy calls it, from an address that Docker chooses.
    command: [--workers, "2", --proxy, "*", --public-url, "https://${DOMAIN}/"]
    environment:
      FOUR_RIVERS_DATABASE: postgresql://rivers@database/rivers
      # Outside the URL it may hold any character.
      PGPASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rivers
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rivers]
      interval: 5s
      start_period: 60s

volumes:
  certificates:
  database:
