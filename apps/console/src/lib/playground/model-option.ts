interface Listed {
  ref: string
  id: string
  name?: string
  providerId: string
  providerName?: string
}

export function modelOption({ ref, id, name, providerId, providerName }: Listed): {
  value: string
  label: string
} {
  return { value: ref, label: `${name ?? id} · ${providerName ?? providerId}` }
}
