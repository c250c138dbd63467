// Templates and what Ansible makes of them. test/cli/import-ansible.net.test.ts checks these against the real Ansible.
export const TEMPLATE_INVENTORY = `
server:
  hosts:
    cp1.lab: {ansible_host: 192.0.2.11, private_ip: 10.9.0.11}
agent:
  hosts:
    w1: {private_ip: 10.9.0.21}
    w2: {private_ip: 10.9.0.22}
all:
  vars:
    plain_no: no
    quoted_no: 'no'
    empty: ''
    file_mode: 0644
    not_octal: 089
    token: hunter
    addons: [traefik, '{{ balancer }}']
    balancer: servicelb
    network: {cni: calico, mtu: 1400}
    raw: !unsafe '{{ balancer }}'
    has_agents: "{{ true if groups['agent'] | default([]) | length >= 1 else false }}"
`;

export const TEMPLATES: [template: string, result: string][] = [
  ['{% if other_cni is defined %}a{% elif balancer is defined %}b{% else %}c{% endif %}', 'b'],
  ['a {% if token is defined %}b{% endif %}', 'a b'],
  ["{{ 'a' if plain_no else 'b' }} {{ 'a' if quoted_no else 'b' }}", 'b a'],
  ["{{ quoted_no | bool | ternary('a', 'b') }}", 'b'],
  ["a{{ 'b' if not has_agents }}", 'a'],
  ["{{ missing | default('a') }} {{ empty | d('b') }}{{ empty | default('c', true) }}", 'a c'],
  ["{{ missing.deeper | default('a') }} {{ network.missing | default(network.cni) }}", 'a calico'],
  ['{% for each in addons %}--disable {{ each }} {% endfor %}.', '--disable traefik --disable servicelb .'],
  ["{{ addons | join(',') }}", 'traefik,servicelb'],
  ["{{ hostvars[groups['server'][0]]['ansible_host'] | default(groups['server'][0]) }}", '192.0.2.11'],
  ['{% for host in groups.agent %}{{ hostvars[host].private_ip }};{% endfor %}', '10.9.0.21;10.9.0.22;'],
  ["{{ inventory_hostname_short }} {{ 'server' in group_names }} {{ plain_no | lower }}", 'cp1 True false'],
  ["{% set mtu = network.mtu - 50 %}{{ 'mtu=' ~ mtu }}", 'mtu=1350'],
  ["{{ empty == false }} {{ network.mtu == '1400' }} {{ addons == ['traefik', 'servicelb'] }}", 'False False True'],
  ['{{ file_mode }} {{ not_octal }}', '420 089'],
  ['a{# a comment #} {{ raw }}', 'a {{ balancer }}'],
  ['a\n  {% if true %}\nb\n  {%- endif %}\nc', 'a\n  bc'],
];
