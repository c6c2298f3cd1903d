profiles: [dns]
