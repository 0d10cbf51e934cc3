package main

import (
	"time"

	"k8s.io/utils/clock/testing"
	karpv1 "sigs.k8s.io/karpenter/pkg/apis/v1"
)

type budgetCase struct {
	Pool   karpv1.NodePool         `json:"pool"`
	Nodes  int                     `json:"nodes"`
	Reason karpv1.DisruptionReason `json:"reason"`
	Times  []time.Time             `json:"times"`
}

// allowedDisruptions gives the number of nodes that may be disrupted at each of the times.
func allowedDisruptions(asked budgetCase) (allowed []int, _ error) {
	for _, now := range asked.Times {
		allowed = append(allowed, min(asked.Nodes, asked.Pool.MustGetAllowedDisruptions(testing.NewFakeClock(now), asked.Nodes, asked.Reason)))
	}
	return allowed, nil
}
