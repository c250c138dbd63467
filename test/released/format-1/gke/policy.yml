allow: {gcloudFlags: [--shielded-secure-boot, --shielded-integrity-monitoring]}
