name: snakeproof

# Only the service can reach the database. Change its password before the first start, in the environment or in .env.
x-password: &password ${POSTGRES_PASSWORD:-snakeproof}

# The request log pairs addresses with players, so it is not kept for ever.
x-logging: &rotated
  driver: local
  options: { max-size: 20m, max-file: "5" }

services:
  api:
    build: .
    ports:
      - ${SNAKEPROOF_PUBLISH:-127.0.0.1:8080}:8080
    env_file: &settings_file
      - { path: .env, required: false }
    environment: &settings
      DATABASE_URL: postgres://snakeproof@postgres/snakeproof?sslmode=disable
      PGPASSWORD: *password
      SNAKEPROOF_ADDR: ":8080" # where the published port and the health check lead
      # These may also come from the shell.
      SNAKEPROOF_ADMIN_TOKEN:
      SNAKEPROOF_PUBLIC_URL:
      SNAKEPROOF_TRUSTED_PROXIES:
    logging: *rotated
    depends_on: &database
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 40s
    restart: unless-stopped

  # Runs only when asked, as in: docker compose run --rm -T tools backup - > snakeproof.dump
  tools:
    build: { context: ., target: tools }
    profiles: [tools]
    env_file: *settings_file
    environment: *settings
    depends_on: *database
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: { driver: none } # a backup passes through its output

  postgres:
    image: postgres:17-alpine
    command:
      - --shared_buffers=512MB
      - --work_mem=16MB
      - --maintenance_work_mem=256MB
      - --max_wal_size=2GB
      - --random_page_cost=1.1
      - --jit=off
    environment:
      POSTGRES_USER: snakeproof
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - postgres:/var/lib/postgresql/data
    logging: *rotated
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=snakeproof]
      interval: 2s
      timeout: 3s
      start_period: 60s
    stop_grace_period: 40s
    restart: unless-stopped

volumes:
  postgres:
