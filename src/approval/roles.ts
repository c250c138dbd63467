const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;

export type Role = (typeof ROLES)[number];

/** A custom role counts as its base permission. */
export function roleFrom(roleName: string | undefined, permission: string): Role {
  return ROLES.find(role => role === roleName) ?? ROLES.find(role => role === permission) ?? 'none';
}

export function hasRole(role: Role, minimum: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(minimum);
}
