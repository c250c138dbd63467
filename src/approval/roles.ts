const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;

export type Role = (typeof ROLES)[number];

/** A custom role counts as its base. `permission` shows maintain as write, so only `canMaintain` tells them apart. */
export function roleFrom(roleName: string | undefined, permission: string, canMaintain = false): Role {
  if (permission === 'write' && canMaintain) return 'maintain';
  return ROLES.find(role => role === roleName) ?? ROLES.find(role => role === permission) ?? 'none';
}

export function hasRole(role: Role, minimum: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(minimum);
}
