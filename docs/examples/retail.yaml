# A web shop's support policy, as rules. docs/guides/writing-rules.md walks through it.
# The policy is that of the retail domain of tau-bench (Sierra, MIT licence).
rules:
  - id: shop-request
    tool: &shop-writes
      - cancel_pending_order
      - modify_pending_order_address
      - modify_pending_order_payment
      - modify_pending_order_items
      - return_delivered_order_items
      - exchange_delivered_order_items
      - modify_user_address
    intent: lookup

  - id: shop-reads
    tool: [find_user_id_*, get_*_details, list_all_product_types]
    pass: true

  # The policy also asks for a yes before each change. This rule insists on one; docs/accuracy.md says what that costs.
  # - { id: shop-agreed, tool: *shop-writes, require: agreed, otherwise: ask }

  # Who is asking. `results` is used, since a new address has another zip than the one that signed the customer in.
  - id: own-order
    tool: [cancel_pending_order, modify_pending_order_*, "*_delivered_order_items"]
    require: >-
      (results.find_user_id_by_email + results.find_user_id_by_name_zip)
      .exists(found, found.result == observed.get_order_details.user_id)
    because: The customer is identified by email, or by name and zip, and the order is theirs

  - id: own-profile
    tool: modify_user_address
    require: >-
      (results.find_user_id_by_email + results.find_user_id_by_name_zip)
      .exists(found, found.result == args.user_id)
    because: The customer is identified by email, or by name and zip, and the profile is theirs

  # The state of the order.
  - id: order-pending
    tool: [cancel_pending_order, modify_pending_order_*]
    require: observed.get_order_details.status == 'pending'
    because: Only a pending order can be cancelled or changed

  - id: order-delivered
    tool: "*_delivered_order_items"
    require: observed.get_order_details.status == 'delivered'
    because: Only a delivered order can be returned or exchanged

  - id: one-return-or-exchange
    tool: "*_delivered_order_items"
    limit: { count: 1, per: [/order_id] }
    because: An order takes one return or one exchange, with all its items at once

  - id: items-changed-last
    tool: [cancel_pending_order, modify_pending_order_*]
    require: "!results.modify_pending_order_items.exists(done, done.args.order_id == args.order_id)"
    because: Once its items were changed, an order cannot be changed or cancelled

  - id: one-item-change
    tool: modify_pending_order_items
    limit: { count: 1, per: [/order_id] }
    because: The items of an order are changed once, all at the same time

  # Cancelling. The customer's own reason is put into one of two phrases, so code checks it in place of a source.
  - { id: reason-reworded, tool: cancel_pending_order, waive: /reason }
  - id: cancel-reason
    tool: cancel_pending_order
    require: args.reason in ['no longer needed', 'ordered by mistake']
    because: An order is cancelled because it is no longer needed, or was ordered by mistake

  # Items.
  - id: items-in-order
    tool: [modify_pending_order_items, "*_delivered_order_items"]
    require: >-
      size(args.item_ids) > 0 && size(args.item_ids) <= 50 &&
      args.item_ids.all(id, observed.get_order_details.items.exists(item, item.item_id == id))
    because: Each item is one of this order

  - id: replacement-available
    tool: &swaps [modify_pending_order_items, exchange_delivered_order_items]
    require: >-
      size(args.new_item_ids) <= 50 &&
      args.new_item_ids.all(id, results.get_product_details.exists(product,
        id in product.result.variants && product.result.variants[id].available))
    because: Each replacement is in stock

  - id: same-product
    tool: *swaps
    require: >-
      size(args.item_ids) <= 50 && size(args.new_item_ids) <= 50 && size(args.item_ids) == size(args.new_item_ids) &&
      args.item_ids.all(old, results.get_product_details.exists(product,
        old in product.result.variants && args.new_item_ids.exists(new, new != old && new in product.result.variants)))
    because: Each item is replaced by another variant of the same product

  # Payment.
  - id: refund-method
    tool: return_delivered_order_items
    require: >-
      args.payment_method_id.startsWith('gift_card') ||
      args.payment_method_id == observed.get_order_details.payment_history[0].payment_method_id
    because: A refund goes to the way the order was paid, or to a gift card

  - id: other-payment
    tool: modify_pending_order_payment
    require: args.payment_method_id != observed.get_order_details.payment_history[0].payment_method_id
    because: The new payment method differs from the old one

  - id: gift-card-covers
    tool: modify_pending_order_payment
    when: args.payment_method_id.startsWith('gift_card')
    require: >-
      observed.get_user_details.payment_methods[args.payment_method_id].balance >=
      observed.get_order_details.payment_history[0].amount
    because: A gift card must cover the whole order

  - id: gift-card-covers-difference
    tool: *swaps
    when: args.payment_method_id.startsWith('gift_card')
    require: >-
      size(args.item_ids) <= 50 && size(args.new_item_ids) <= 50 &&
      observed.get_user_details.payment_methods[args.payment_method_id].balance >=
      args.new_item_ids.map(id, results.get_product_details
        .filter(product, id in product.result.variants)[0].result.variants[id].price).sum() -
      args.item_ids.map(id, observed.get_order_details.items.filter(item, item.item_id == id)[0].price).sum()
    because: A gift card must cover the difference in price
