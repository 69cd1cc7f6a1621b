# In this folder: docker compose up -d --build. docs/hosting.md has the rest.
name: hazard

services:
  hazard:
    build: ..
    image: hazard
    container_name: hazard
    env_file: ../.env
    environment:
      HAZARD_DATABASE: /data/hazard.db  # on the volume, whatever .env says
    volumes:
      - hazard:/data
    restart: unless-stopped
    stop_grace_period: 30s
    logging:
      driver: local  # which rotates

volumes:
  hazard:
    name: hazard  # the same one as `docker run -v hazard:/data`
