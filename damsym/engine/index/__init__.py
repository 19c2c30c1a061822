"""OpenSearch: the private node, the connection, templates and bulk writing."""
