package main

import (
	"context"

	awsv1 "github.com/aws/karpenter-provider-aws/pkg/apis/v1"
	"github.com/aws/karpenter-provider-aws/pkg/cel"
	"github.com/aws/karpenter-provider-aws/pkg/controllers/nodeclass"
	"github.com/aws/karpenter-provider-aws/pkg/operator/options"
	"github.com/aws/karpenter-provider-aws/pkg/providers/launchtemplate"
	"k8s.io/utils/clock"
	karpv1 "sigs.k8s.io/karpenter/pkg/apis/v1"
)

type validation struct {
	Refusal string `json:"refusal,omitempty"`
}

// validatePool knows the AWS provider's labels, which its API package registers when it is imported.
func validatePool(pool karpv1.NodePool) (validation, error) {
	if err := pool.RuntimeValidate(context.Background()); err != nil {
		return validation{Refusal: err.Error()}, nil
	}
	return validation{}, nil
}

// knownCIDR stands in for the one call to AWS that comes before the checks of a node class's own fields.
type knownCIDR struct{ launchtemplate.Provider }

func (knownCIDR) ResolveClusterCIDR(context.Context) error { return nil }

// validateNodeClass runs the controller with its feature gates on. A class that passes gets as far as waiting for its
// subnets and images, so the providers that would ask AWS are never needed.
func validateNodeClass(nodeClass awsv1.EC2NodeClass) (validation, error) {
	expressions, err := cel.NewEnvironment()
	if err != nil {
		return validation{}, err
	}
	gates := options.FeatureGates{NodeClassCEL: true, DRANVIDIAGPU: true}
	ctx := options.ToContext(context.Background(), &options.Options{FeatureGates: gates})
	controller := nodeclass.NewValidationReconciler(
		clock.RealClock{}, nil, nil, nil, nil, nil, knownCIDR{}, nil, expressions, true)

	_, err = controller.Reconcile(ctx, &nodeClass)
	outcome := nodeClass.StatusConditions().Get(awsv1.ConditionTypeValidationSucceeded)
	if outcome.IsFalse() {
		return validation{Refusal: outcome.Reason + ": " + outcome.Message}, nil
	}
	return validation{}, err
}
