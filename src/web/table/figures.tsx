/** Figures side by side, each under its name. */
export function Figures({ named }: { named: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(named).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
