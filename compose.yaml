services:
  codebreaker:
    build: .
    env_file: .env
    environment:
      # Here, so that a path in .env cannot move the database off the volume.
      CODEBREAKER_DATABASE: /data/codebreaker.db
    volumes:
      - data:/data
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # rotates, unlike the default

volumes:
  data:
