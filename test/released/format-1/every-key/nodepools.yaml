# Every key of the pools file, in each place where it can be written, and each form of its value.
name: acme
x-labels: &labels {team: ml, example.com/tier: 1, empty: ''}
clusters:
  lab:
    provider: k3s
    version: 1.34.3
    renamedFrom: old-lab
    ssh: {user: ops, port: 2222, jump: 'jump@bastion.example.com:2200'}
    servers:
      hosts:
        - 192.0.2.11
        - admin@192.0.2.12:22
        - {address: 192.0.2.13, name: s3, nodeIp: 198.51.100.13, ssh: {user: root, port: 2223, jump: none}}
      ssh: {user: core, port: 2224, jump: 'a@192.0.2.1, b@192.0.2.2'}
      labels: *labels
      taints: ['CriticalAddonsOnly=true:NoExecute']
      rollout:
        maxUnavailable: 1
        drain: {timeout: 90s, emptyDir: block, unmanaged: delete, onTimeout: continue}
    serverConfig: {disable: [traefik, servicelb], secrets-encryption: true, etcd-snapshot-retention: 10}
    pools:
      gpu:
        hosts:
          - 192.0.2.21
          - {address: '2001:db8::22', name: big-box, nodeIp: 198.51.100.22, ssh: {user: ml, port: 22, jump: none}}
        ssh: {user: gpu, port: 2225, jump: jump@192.0.2.1}
        labels: *labels
        taints: ['nvidia.com/gpu=present:NoSchedule', 'slow:PreferNoSchedule']
        rollout:
          maxUnavailable: 25%
          drain: {timeout: 1h, emptyDir: delete, unmanaged: block, onTimeout: fail}
        config: {kubelet-arg+: [max-pods=200], snapshotter: native}
        version: v1.33.4+k3s1
        renamedFrom: old-gpu
      undrained:
        hosts: []
        rollout: {drain: false}
    apiAddress: api.example.com
    access: tunnel
    gpu: {operatorVersion: v26.3.0, values: {driver: {enabled: false}, tolerations: [{key: a}], mig: null}, timeout: 20m}
    airgap: true
    registries: {mirrors: {docker.io: {endpoint: ['https://mirror.example.com']}}}
    adopt: true
    gone: [lost-box]
    channel: v1.34
  edge:
    provider: k3s
    version: v1.33.4+k3s1
    servers: [{address: 192.0.2.31, name: e1, nodeIp: 198.51.100.31, ssh: {user: ops, port: 22, jump: none}}]
    gpu: false
  k3s-defaults:
    provider: k3s
    version: v1.33.4+k3s1
    servers: [ops@192.0.2.41]
    pools:
      work: {hosts: [ops@192.0.2.42]}
  train:
    provider: gke
    project: acme-ml
    location: us-east5
    name: train-prod
    renamedFrom: old-train
    version: '1.33'
    workloadIdentity: true
    xpk: true
    pathways: {machineType: n2-standard-32, zones: [us-east5-a], capacity: {reservation: cpus}, adopt: true}
    pools:
      v5p:
        device: v5p-128
        slices: 2
        zones: [us-east5-a]
        capacity: {reservation: [projects/acme-ml/reservations/one, projects/shared/reservations/two/reservationBlocks/b]}
        networks: auto
        hostMaintenanceInterval: PERIODIC
      t4:
        machineType: n1-standard-8
        accelerator: {type: nvidia-tesla-t4, count: 2, driver: default}
        nodes: {min: 1, max: 4}
        zones: [us-east5-b, us-east5-a]
        capacity: spot
        version: 1.33.4-gke.1134000
        labels: *labels
        taints: ['dedicated=ml:NoSchedule']
        tags: [web, internal]
        disk: {size: 200GB, type: pd-balanced}
        imageType: ubuntu_containerd
        serviceAccount: nodes@acme-ml.iam.gserviceaccount.com
        scopes: [gke-default, 'https://www.googleapis.com/auth/bigquery']
        networks: [{network: data, subnetwork: data-east}]
        gvnic: true
        maxPodsPerNode: 64
        autoUpgrade: false
        autoRepair: false
        workloadIdentity: false
        rollout: {maxSurge: 2, maxUnavailable: 1}
        replace: delete-first
        adopt: [legacy-t4]
        extraArgs: [--enable-image-streaming]
        renamedFrom: old-t4
      flex: {device: l4-1, capacity: flex-start, nodes: {max: 3}}
      cpu: {machineType: n2-standard-4, nodes: 2, capacity: on-demand}
  gke-defaults:
    provider: gke
    project: acme-ml
    location: us-east5-a
    pathways: true
    pools:
      cpu: {machineType: n2-standard-4}
