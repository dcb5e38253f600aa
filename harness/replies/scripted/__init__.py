"""The scripted model, and the parts that its replies are made of."""
