FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/ ./cmd/...

# For "api backup" and "api restore", which need Postgres's own programs. Keep the version that of docker-compose.yml.
FROM postgres:17-alpine AS tools
COPY --from=build /out/api /usr/local/bin/
USER 65534:65534
ENTRYPOINT ["api"]

# The image has no Postgres of its own, so it needs DATABASE_URL.
FROM alpine:3
COPY --from=build /out/ /usr/local/bin/
USER 65534:65534
ENV SNAKEPROOF_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["api"]
