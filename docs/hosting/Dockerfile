# Built from the project's top folder, as compose.yaml does.
# Debian 13 ("trixie"), because sqlite3's ready-made binary needs a newer C library than Debian 12 has.
FROM node:24-trixie AS build
WORKDIR /app
COPY package.json package-lock.json nest-cli.json tsconfig.json tsconfig.build.json ./
COPY src src
RUN npm ci && npm prune --omit=dev

FROM node:24-trixie-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY data data
COPY views views
COPY docs/openapi.json docs/
RUN install -d -o node -g node -m 700 /var/lib/kurfurst
USER node
ENV HOST=0.0.0.0 DATABASE_PATH=/var/lib/kurfurst/kurfurst.sqlite
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/main.js"]
CMD ["serve"]
