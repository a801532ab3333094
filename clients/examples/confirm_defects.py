"""List the defects that await review, and confirm the sure ones: confirm_defects.py SERVER"""

import sys

from pylonsight import Client
from pylonsight_proto.v1.review_pb2 import DecideRequest, ListDefectsRequest
from pylonsight_proto.v1.review_pb2_grpc import ReviewServiceStub

with Client(sys.argv[1]) as client, client.stub(ReviewServiceStub) as reviews:
    for defect in reviews.ListDefects(ListDefectsRequest(verdict="")).defects:
        if defect.event.defect_found.confidence > 0.8:
            request = DecideRequest(
                defect_id=defect.defect_id, reviewer="script", verdict="confirmed"
            )
            print(defect.event.defect_found.kind, reviews.Decide(request).verdict)
