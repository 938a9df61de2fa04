FROM node:20.20-bookworm AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
# No install script runs but SQLite's, which compiles it where its prebuilt cannot be fetched.
RUN npm ci --ignore-scripts --no-audit && npm rebuild better-sqlite3
COPY . .
# The image holds what the package holds, with its dependencies at the lock file's versions.
RUN npm pack --pack-destination /tmp \
  && mkdir /app \
  && tar -xzf /tmp/paraaf-*.tgz -C /app --strip-components=1 \
  && npm prune --omit=dev --omit=optional --ignore-scripts --no-audit \
  && mv node_modules /app/

FROM node:20.20-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/paraaf.js /usr/local/bin/paraaf && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 PARAAF_DATA_DIR=/data
# The user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/api/v1/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["paraaf"]
CMD ["serve"]
