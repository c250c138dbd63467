/** The variables that gcloud needs for its installation, login and network. The run's own secrets are not passed on. */
const ALLOWED = [
  /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|XDG_CONFIG_HOME|LD_LIBRARY_PATH)$/i,
  /^(PATHEXT|SYSTEMROOT|SYSTEMDRIVE|COMSPEC|APPDATA|LOCALAPPDATA|USERPROFILE)$/i,
  /^(CLOUDSDK|GCE_METADATA)_\w+$/,
  /^GOOGLE_(APPLICATION_CREDENTIALS|GHA_CREDS_PATH|CLOUD_\w+|EXTERNAL_ACCOUNT_\w+|API_\w+)$/,
  /^(https?|all|no)_proxy$/i,
  /^(SSL_CERT_FILE|SSL_CERT_DIR|REQUESTS_CA_BUNDLE|CURL_CA_BUNDLE)$/,
];

const FIXED = {
  CLOUDSDK_CORE_DISABLE_PROMPTS: '1',
  CLOUDSDK_CORE_DISABLE_COLOR: 'true',
  CLOUDSDK_CORE_LOG_HTTP: 'false',
  CLOUDSDK_CORE_USER_OUTPUT_ENABLED: 'true',
  CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK: 'true',
  CLOUDSDK_SURVEY_DISABLE_PROMPTS: 'true',
};

export function gcloudEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const passed = Object.entries(env).filter(([name]) => ALLOWED.some(pattern => pattern.test(name)));
  return {...Object.fromEntries(passed), ...FIXED};
}
