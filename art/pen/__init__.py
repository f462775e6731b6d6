"""The one pen that every deck is drawn with: outlines, the brushes that ink them, and placing."""
