/** Kills what is left of the process group that a detached child led. Windows has no groups. */
export function killGroup(leader: number | undefined): void {
  try {
    if (leader && process.platform !== 'win32') process.kill(-leader, 'SIGKILL');
  } catch {
    // It left no child behind.
  }
}
