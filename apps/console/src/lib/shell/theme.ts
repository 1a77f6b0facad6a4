const KEY = 'greenroom.theme'

const systemTheme = () => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')

export function restoreTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? 'system'
}

/** Switches between light and dark. Coming back to the system's choice follows the system again. */
export function toggleTheme(): void {
  if ((localStorage.getItem(KEY) ?? systemTheme()) === systemTheme()) {
    localStorage.setItem(KEY, systemTheme() === 'dark' ? 'light' : 'dark')
  } else {
    localStorage.removeItem(KEY)
  }
  restoreTheme()
}
