import type { Game } from '../../client/index.js';
import type { Kit } from '../kit.js';

export function RulesText({ kit, options }: { kit: Kit; options: Game['options'] }) {
  return (
    <>
      {kit.words
        .howToPlay(options)
        .map(({ heading, paragraphs }) => [
          heading && <h3 key={heading}>{heading}</h3>,
          paragraphs.map((text) => <p key={text}>{text}</p>),
        ])}
      {kit.Components && <kit.Components options={options} />}
    </>
  );
}
