export function asSecretName(typed: string): string {
  return typed.toUpperCase().replaceAll(/[\s-]/g, '_')
}
