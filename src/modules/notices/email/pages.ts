import type { Pages } from '../../../http/app.js';
import { addressOf, ANONYMOUS_RATE } from '../../../http/limits.js';
import { MAIL_ACTIONS, type MailLinks } from './links.js';
import { deadLinkPage, donePage, questionPage } from './pages-html.js';

/** Where the links in mail land. Scanners follow links, so a GET only shows a button. */
export function mailPages(links: MailLinks): Pages {
  return (app, { limits }, done) => {
    // A button and a one-click unsubscribe (RFC 8058) post forms, whose fields tell us nothing.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _bytes, parsed) =>
      parsed(null),
    );

    for (const action of MAIL_ACTIONS) {
      app.route<{ Params: { ticket: string } }>({
        method: ['GET', 'POST'],
        // The pattern is a label in the metrics, so renaming `:ticket` would break dashboards.
        url: `/mail/${action}/:ticket`,
        async handler({ method, params: { ticket: linkCode }, ip }, reply) {
          limits.spend(ANONYMOUS_RATE, addressOf(ip));
          const pressed = method === 'POST';
          const subject = await links.open(action, linkCode, pressed);
          void reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
          if (!subject) return reply.code(404).send(deadLinkPage());
          return reply.send((pressed ? donePage : questionPage)(action, subject));
        },
      });
    }
    done();
  };
}
