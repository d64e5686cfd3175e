# Run on the output of `tftether graph tfplan --format plan`, which adds `references` to each resource change.
package main

import rego.v1

logged contains reference.to if {
	some change in input.resource_changes
	change.type == "aws_flow_log"
	some reference in change.references
	reference.attribute == "vpc_id"
	reference.certain
}

deny contains message if {
	some change in input.resource_changes
	change.type == "aws_vpc"
	change.change.after != null
	not logged[change.address]
	message := sprintf("%s has no flow log", [change.address])
}
