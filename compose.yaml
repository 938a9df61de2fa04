# Paraaf with PostgreSQL. Settings are read from .env: see docs/guides/deployment.md.
services:
  paraaf:
    build: .
    restart: unless-stopped
    init: true
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      PARAAF_URL: ${PARAAF_URL:-http://127.0.0.1:3000}
      DATABASE_URL: postgresql://paraaf@postgres/paraaf
      # Apart from the address, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      # The key file is here. The database is of no use without it.
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: paraaf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=paraaf]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
