import type { Command } from 'commander'

export function addDbCommands(_program: Command): void {}
