import type { FastifyRequest } from 'fastify';
import { SCOPES } from '../../base/scopes.js';
import type { Pages } from '../../http/app.js';
import { siteOf } from '../../http/context.js';
import { prepareProblem } from '../../http/failures.js';
import { ANONYMOUS_RATE, limitedByAddress, type Rate } from '../../http/limits.js';
import { WITHOUT_CORS } from '../../http/security-headers.js';
import type { AppTokens } from '../accounts/index.js';
import type { AppRequests } from './app-requests.js';
import { errorPage } from './error-page.js';
import { oauthErrorOf } from './errors.js';
import type { Grants } from './grants.js';
import { NEW_REQUEST_RATE, POLL_SECONDS, REQUEST_SECONDS } from './limits.js';
import {
  authorization,
  DEVICE_GRANT,
  deviceAuthorization,
  grant,
  readForm,
  revocation,
} from './parameters.js';

const METADATA_PATH = '/.well-known/oauth-authorization-server';

/** OAuth's own endpoints. They are not route objects, as they take forms and have their own errors. */
export function oauthEndpoints(requests: AppRequests, grants: Grants, tokens: AppTokens): Pages {
  return (app, http, done) => {
    const limitedTo = (rate: Rate) => limitedByAddress(http.limits, rate);
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'string' }, (_request, form, parsed) =>
      parsed(null, form),
    );
    app.addHook('onRequest', (_request, reply, next) => {
      void reply.header('cache-control', 'no-store');
      next();
    });
    app.setErrorHandler((error, request, reply) => {
      const problem = prepareProblem(error, request, reply);
      return reply.code(problem.status === 409 ? 400 : problem.status).send(oauthErrorOf(problem));
    });

    // For a server under a path, RFC 8414 puts that path after this one.
    const prefix = new URL(http.fixedUrl ?? 'http://localhost').pathname.replace(/\/$/, '');
    for (const path of new Set([METADATA_PATH, METADATA_PATH + prefix])) {
      app.get(path, (request) => metadataOf(siteOf(http, request)));
    }

    app.get('/oauth/authorize', {
      ...limitedTo(NEW_REQUEST_RATE),
      ...WITHOUT_CORS,
      async handler(request, reply) {
        const userCode = await requests.startInBrowser(readForm(authorization, queryOf(request)));
        return reply.redirect(`../#/approve/${userCode}`, 303);
      },
      errorHandler(error, request, reply) {
        const problem = prepareProblem(error, request, reply);
        const page = errorPage(problem, queryOf(request), siteOf(http, request));
        void reply.type('text/html; charset=utf-8').send(page);
      },
    });

    app.post('/oauth/device', limitedTo(NEW_REQUEST_RATE), async (request) => {
      const site = siteOf(http, request);
      const codes = await requests.startOnDevice(readForm(deviceAuthorization, formOf(request)));
      return {
        device_code: codes.deviceCode,
        user_code: codes.userCode,
        verification_uri: `${site}/device`,
        verification_uri_complete: `${site}/#/approve/${codes.userCode}`,
        expires_in: REQUEST_SECONDS,
        interval: POLL_SECONDS,
      };
    });
    app.get('/device', (_request, reply) => reply.redirect('./#/approve', 303));

    app.post('/oauth/token', limitedTo(ANONYMOUS_RATE), async (request, reply) => {
      const answer = await grants.redeem(readForm(grant, formOf(request)));
      return reply.code('error' in answer ? 400 : 200).send(answer);
    });

    app.post('/oauth/revoke', limitedTo(ANONYMOUS_RATE), async (request, reply) => {
      await tokens.revoke(readForm(revocation, formOf(request)));
      return reply.send();
    });
    done();
  };
}

function formOf({ body }: FastifyRequest): string {
  return typeof body === 'string' ? body : '';
}

function queryOf({ url }: FastifyRequest): string {
  return /\?.*/.exec(url)?.[0] ?? '';
}

function metadataOf(site: string) {
  return {
    issuer: site,
    authorization_endpoint: `${site}/oauth/authorize`,
    token_endpoint: `${site}/oauth/token`,
    device_authorization_endpoint: `${site}/oauth/device`,
    revocation_endpoint: `${site}/oauth/revoke`,
    scopes_supported: SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: ['authorization_code', DEVICE_GRANT],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
    service_documentation: `${site}/docs`,
  };
}
