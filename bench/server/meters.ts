// What processes use of the machine. CPU and memory are read from Linux's /proc.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { sum } from '../../src/base/lists.js';

const MS_PER_TICK = 10;

/** With that of its children, living or not, as Postgres has a process for each connection. */
export function cpuMsOf(pid: number): number {
  const ticks = proc(pid, 'stat').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
  return sum(ticks.map(Number)) * MS_PER_TICK + sum(childrenOf(pid).map(cpuMsOf));
}

/** What it and its children asked to read or write, whether or not the system's cache served it. */
export function ioBytesOf(pid: number, field: 'rchar' | 'wchar'): number {
  const own = Number(new RegExp(`${field}: (\\d+)`).exec(proc(pid, 'io'))?.[1] ?? 0);
  return own + sum(childrenOf(pid).map((child) => ioBytesOf(child, field)));
}

function childrenOf(pid: number): number[] {
  return (proc(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
}

/** `VmRSS` is what is resident now, and `VmHWM` the most that ever was. */
export function memoryMbOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc(pid, 'status'))?.[1]) * 1024) / 1e6;
}

const sockets = new Set<Socket>();
let bytesOfClosed = 0;
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesRead;
  });
});

/** Over all the connections that this process has opened, with HTTP's headers and the frames'. */
export function bytesReceived(): number {
  return bytesOfClosed + sum([...sockets].map(({ bytesRead }) => bytesRead));
}

/** Empty for a process that has just ended. */
function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}
