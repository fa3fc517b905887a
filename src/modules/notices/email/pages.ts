import type { FastifyPluginCallback } from 'fastify';
import { MAIL_ACTIONS } from './links.js';
import type { Gateway } from '../../../http/access.js';
import { addressOf } from '../../../http/limits.js';
import { deadLinkPage, donePage, MAIL_STYLE, questionPage } from './pages-html.js';

/** Where the links in mail land. Scanners follow links, so a GET only shows a button. */
export const mailPages: FastifyPluginCallback<Gateway> = (app, { services, limits }, done) => {
  // A button and a one-click unsubscribe (RFC 8058) post forms, whose fields tell us nothing.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _bytes, parsed) => parsed(null));

  app.get('/mail/style.css', (_request, reply) =>
    reply.type('text/css; charset=utf-8').header('cache-control', 'max-age=3600').send(MAIL_STYLE),
  );

  for (const action of MAIL_ACTIONS) {
    app.route<{ Params: { ticket: string } }>({
      method: ['GET', 'POST'],
      url: `/mail/${action}/:ticket`,
      async handler({ method, params: { ticket }, ip }, reply) {
        limits.spend('anonymous', addressOf(ip));
        const pressed = method === 'POST';
        const subscription = await (pressed
          ? services.mailLinks.follow(action, ticket)
          : services.mailLinks.read(action, ticket));
        void reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
        if (!subscription) return reply.code(404).send(deadLinkPage());
        return reply.send((pressed ? donePage : questionPage)(action, subscription));
      },
    });
  }
  done();
};
