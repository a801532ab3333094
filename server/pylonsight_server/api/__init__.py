"""The gRPC services. Protobuf types go no further than this package."""
