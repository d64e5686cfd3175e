queue_timeout = 120
order_key     = "order_id"
