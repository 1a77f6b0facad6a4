// npm runs this in its own clone when it installs the repository by a git URL. It knows nothing of a pnpm
// workspace, so this builds the command and installs it in `release`, which is all that npm then keeps.
import { execSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'

const { packageManager, bin } = JSON.parse(readFileSync('package.json', 'utf8'))
const isNpm = process.env.npm_config_user_agent?.startsWith('npm/')

// npm prepares a clone twice.
if (isNpm && !existsSync(bin.greenroom)) {
  const env = {
    ...process.env,
    CI: 'true',
    npm_config_global: 'false',
    pnpm_config_verify_deps_before_run: 'false',
  }
  const run = (command, cwd) => execSync(command, { cwd, env, stdio: 'inherit' })
  const pnpm = (command) => run(`npx -y ${packageManager} ${command}`)

  pnpm('install --frozen-lockfile --ignore-scripts --filter . --filter @greenroom/studio...')
  pnpm('build --filter=@greenroom/studio...')
  pnpm('--filter-prod @greenroom/studio... pack --pack-destination release')
  const tarballs = readdirSync('release').filter((name) => name.endsWith('.tgz'))
  writeFileSync('release/package.json', '{ "private": true }\n')
  run(`npm install --no-audit --no-fund --no-save ./${tarballs.join(' ./')}`, 'release')
}
