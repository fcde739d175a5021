# Given in place of the user's own configuration, whose rules could open other services to the tunnel.
no-autoupdate: true
