<script lang="ts">
import '@fontsource-variable/inter/wght.css'
import '$lib/styles/tokens.css'
import '$lib/styles/base.css'
import '$lib/styles/utilities.css'
import { restoreTheme } from '$lib/shell/theme.ts'

let { children } = $props()

restoreTheme()
</script>

{@render children()}
