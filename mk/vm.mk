# The proof on real kernels, under QEMU. `make test-vm CHECKS=screen` runs one file of checks.

.PHONY: test-vm vm-packages

test-vm: vm-packages ## install what is missing, and check the service in Debian 12 and 13 guests
	@$(MAKE) all
	+@tests/vm/prove $(CHECKS)

vm-packages:
	@scripts/install-packages $(VM_PACKAGES)
