package main

import (
	"context"
	"encoding/base64"
	"net"
	"strconv"

	awsv1 "github.com/aws/karpenter-provider-aws/pkg/apis/v1"
	"github.com/aws/karpenter-provider-aws/pkg/cel"
	"github.com/aws/karpenter-provider-aws/pkg/operator/options"
	"github.com/aws/karpenter-provider-aws/pkg/providers/amifamily"
	"github.com/aws/karpenter-provider-aws/pkg/providers/launchtemplate"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	karpv1 "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/cloudprovider"
	provisioning "sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling"
	"sigs.k8s.io/karpenter/pkg/scheduling"
)

type launch struct {
	NodeClass awsv1.EC2NodeClass
	NodePool  karpv1.NodePool
	// What Karpenter learns from the cluster and from the instance type.
	Cluster struct {
		Name, Endpoint, Certificate, CIDR, DNS, CapacityType string
		MaxPods                                              int
	}
}

type sent struct {
	UserData *string `json:"userData,omitempty"`
	Refusal  string  `json:"refusal,omitempty"`
}

// userData takes the path of a launch: a NodeClaim from the pool, a launch template from both, and its script.
func userData(asked launch) (sent, error) {
	nodeClass, cluster := &asked.NodeClass, asked.Cluster
	nodeClass.Status.AMIs = []awsv1.AMI{{ID: "ami-1"}}
	claim := provisioning.NewNodeClaimTemplate(&asked.NodePool).ToNodeClaim()
	labels := lo.Assign(claim.Labels, map[string]string{karpv1.CapacityTypeLabelKey: cluster.CapacityType})
	instanceType := &cloudprovider.InstanceType{
		Name:         "m5.large",
		Requirements: scheduling.NewRequirements(),
		Capacity:     corev1.ResourceList{corev1.ResourcePods: resource.MustParse(strconv.Itoa(cluster.MaxPods))},
	}
	expressions, err := cel.NewEnvironment()
	if err != nil {
		return sent{}, err
	}

	ctx := options.ToContext(context.Background(), &options.Options{})
	templates, err := amifamily.NewDefaultResolver("us-east-1", nil, expressions).Resolve(
		ctx, nodeClass, claim, []*cloudprovider.InstanceType{instanceType}, cluster.CapacityType, "default",
		&amifamily.Options{
			ClusterName:         cluster.Name,
			ClusterEndpoint:     cluster.Endpoint,
			ClusterCIDR:         &cluster.CIDR,
			CABundle:            &cluster.Certificate,
			KubeDNSIP:           net.ParseIP(cluster.DNS),
			InstanceStorePolicy: nodeClass.Spec.InstanceStorePolicy,
			AMISelectorTerms:    nodeClass.Spec.AMISelectorTerms,
			Labels:              launchtemplate.InjectDoNotSyncTaintsLabel(nodeClass.AMIFamily(), labels),
		}, "", 0)
	if err != nil {
		return sent{}, err
	}
	encoded, err := templates[0].UserData.Script(ctx)
	if err != nil {
		return sent{Refusal: err.Error()}, nil
	}
	text, err := base64.StdEncoding.DecodeString(encoded)
	return sent{UserData: lo.ToPtr(string(text))}, err
}
