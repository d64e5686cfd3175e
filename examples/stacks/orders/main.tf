variable "order_key" {
  type = string
}

variable "queue_timeout" {
  type = number
}

resource "aws_dynamodb_table" "orders" {
  name             = "orders"
  billing_mode     = "PAY_PER_REQUEST"
  hash_key         = var.order_key
  stream_enabled   = true
  stream_view_type = "NEW_IMAGE"

  attribute {
    name = var.order_key
    type = "S"
  }
}

resource "aws_ssm_parameter" "stream" {
  name  = "/orders/stream"
  type  = "String"
  value = aws_dynamodb_table.orders.stream_arn
}

resource "aws_sqs_queue" "shipping" {
  name                       = "shipping"
  visibility_timeout_seconds = var.queue_timeout
}

resource "aws_cloudwatch_log_group" "audit" {
  name              = "/orders/audit"
  retention_in_days = 90
}
