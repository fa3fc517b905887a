import * as oauth from 'oauth4webapi';
import type { Api } from './api.js';

const OVER_HTTP = { [oauth.allowInsecureRequests]: true };

/** An app that uses an outside OAuth library, and knows only the server's address. */
export async function outsideApp(url: string, client_id = 'test app') {
  const issuer = new URL(url);
  const found = await oauth.discoveryRequest(issuer, { ...OVER_HTTP, algorithm: 'oauth2' });
  const metadata = await oauth.processDiscoveryResponse(issuer, found);
  const who = [metadata, { client_id }] as const;

  async function startInBrowser(changes = {}) {
    const verifier = oauth.generateRandomCodeVerifier();
    const asked = {
      response_type: 'code',
      client_id,
      redirect_uri: 'https://app.example/done',
      scope: 'play',
      state: oauth.generateRandomState(),
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ...changes,
    };
    const link = `${metadata.authorization_endpoint}?${new URLSearchParams(asked)}`;
    const answer = await fetch(link, { redirect: 'manual' });

    async function redeem(returned: string, { uri = asked.redirect_uri, proof = verifier } = {}) {
      const given = oauth.validateAuthResponse(...who, new URL(returned), asked.state);
      const request = [...who, oauth.None(), given, uri, proof, OVER_HTTP] as const;
      const response = await oauth.authorizationCodeGrantRequest(...request);
      return oauth.processAuthorizationCodeResponse(...who, response);
    }
    return { link, answer, redeem, userCode: answer.headers.get('location')?.split('/').at(-1) };
  }

  async function startOnDevice(asked = { scope: 'play' }) {
    const response = await oauth.deviceAuthorizationRequest(...who, oauth.None(), asked, OVER_HTTP);
    const started = await oauth.processDeviceAuthorizationResponse(...who, response);
    async function poll() {
      const request = [...who, oauth.None(), started.device_code, OVER_HTTP] as const;
      return oauth.processDeviceCodeResponse(
        ...who,
        await oauth.deviceCodeGrantRequest(...request),
      );
    }
    return { ...started, poll };
  }

  async function revoke(token: string) {
    const response = await oauth.revocationRequest(...who, oauth.None(), token, OVER_HTTP);
    await oauth.processRevocationResponse(response);
  }
  return { metadata, startInBrowser, startOnDevice, revoke };
}

/** Answers as the consent page does. Resolves to where that would send the browser. */
export async function answerApp(player: Api, userCode: string, approve = true) {
  const path = `/v1/me/app-requests/${encodeURIComponent(userCode)}`;
  return (await player.ok('POST', path, { approve })).redirectTo;
}

/** The user code that a command prints for the device flow, once it has. */
export function userCodeIn(output: string) {
  const code = /open \S+\/#\/approve\/(\S+)/.exec(output)?.[1];
  if (!code) throw new Error(`No code in: ${output}`);
  return code;
}
