ARG BASE_IMAGE=node:24-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# Prisma's client names its command line and TypeScript as optional peers, and needs neither to run.
RUN node scripts/setup.js --installed \
  && npm pkg delete devDependencies \
  && npm prune --legacy-peer-deps --ignore-scripts --no-audit --no-fund

FROM ${BASE_IMAGE}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/*.yaml /app/LICENSE ./
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/outcry && install -d -o 1000 -g 1000 -m 700 /data

# The base image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["outcry"]
CMD ["serve"]
