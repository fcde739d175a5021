# A permanent server with automatic TLS. docs/hosting.md has the steps.
name: fourcures

services:
  fourcures:
    build: .
    command:
      - serve
      - --no-browser
      - --lan
      - --public-url=https://${DOMAIN:?set DOMAIN in .env}
      - --new-tables=${NEW_TABLES:-owner}
    environment:
      FORWARDED_ALLOW_IPS: "*" # only Caddy can reach this port, and it replaces a visitor's X-Forwarded-For
    volumes:
      - games:/data
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN} --to fourcures:4048
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - fourcures
    restart: unless-stopped

volumes:
  games:
  certificates:
